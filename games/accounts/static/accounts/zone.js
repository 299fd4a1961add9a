// Offers the browser's time zone, for a player whose own we have only guessed.
document.querySelector("input[name=zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
