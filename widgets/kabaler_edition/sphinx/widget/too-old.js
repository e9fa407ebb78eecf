// Inlined after the table, in syntax that a browser too old for table.js can still read.
{
  const able = window.WebAssembly && WebAssembly.Tag && window.DecompressionStream && [].toSorted;
  const table = document.currentScript.parentNode;
  const status = table.querySelector(".kb-status");
  const t = (message) => (Object(self.kabalerMessages)[message] || [message])[0];
  if (!able) {
    Object.assign(table.dataset, { tooOld: "", tone: "fault" });
    // By then a Norwegian page has its messages.
    addEventListener("DOMContentLoaded", () => {
      status.textContent = t(
        "This browser cannot play the games. They need Safari 16.4 (iOS 16.4), Chrome or Edge 111, Firefox 115, or later, with WebAssembly turned on. The book can still be read.",
      );
    });
    table.insertBefore(status.parentNode, table.firstChild);
    table.querySelector(".kb-toolbar").hidden = table.querySelector(".kb-commands").hidden = true;
  }
}
