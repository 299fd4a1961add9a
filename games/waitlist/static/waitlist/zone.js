// Deadlines and quiet hours go by the player's own clock, which the browser knows better than we can guess.
document.querySelector("input[name=zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
