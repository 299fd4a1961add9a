def answered_rightly(evidence):
    yield from evidence.client_errors
    for condition, wanted, status in evidence.weather.probes:
        evidence.figures[f"probes answered {status} with the {condition}"] += 1
        if status not in wanted:
            yield f"with the {condition}, a webhook answered {status}"
    if waiting := sum(post.acknowledged_at is None for post in evidence.posts):
        yield f"{waiting} webhooks never got a 2xx"
    if evidence.injected["processes that died by themselves"]:
        yield "a process died by itself"
