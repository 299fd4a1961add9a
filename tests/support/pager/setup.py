from notifications.channels.base import Setup

SETUP = Setup(
    lambda variables: "tests.support.doubles.Carrier" if "PAGER_KEY" in variables else "",
    rate_variable="MIA_PAGES_PER_SECOND",
    webhook_prefix="pager/",
)
