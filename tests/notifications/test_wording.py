from notifications.wording import phrase


def test_a_page_leaves_out_the_advice_on_what_to_send():
    refusal = phrase("names.wrong_length", longest=20)
    assert str(refusal) == "A name has 1 to 20 characters. Try NAME Sam."
    assert refusal.for_page == "A name has 1 to 20 characters."
