// A button with `data-share` offers its link to the phone's share sheet, or else copies it.

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-share]");
  if (!button) return;
  const url = button.dataset.share;
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    button.textContent = button.dataset.copied;
  } catch (error) {
    if (error.name !== "AbortError") prompt(button.textContent, url);
  }
});
