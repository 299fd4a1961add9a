def seated_once(evidence):
    """One seeker may be left in the pool, with nobody to play."""
    matched = [game for game in evidence.games if game.table.is_matched]
    evidence.figures["matched games"] = len(matched)
    seated = [address for game in matched for address in game.addresses]
    seekers = {post.source for post in evidence.messages if post.text == "PLAY"}
    for address in seekers.union(seated):
        seats, places = seated.count(address), evidence.waiting.count(address)
        if seats + places != (address in seekers):
            yield f"{address} has {seats} matched seats and {places} places in the pool"
    if len(evidence.waiting) > 1:
        yield f"{len(evidence.waiting)} seekers were left waiting"
