// Shows the notice for a browser that is too old. ES5, so that any browser can read it.
(function () {
  // Came with Chrome 100 and Safari 15.4. frontend/tools/browsers.mjs has the same versions.
  var isRecent = window.AbortSignal && AbortSignal.prototype.throwIfAborted;
  // Came with Firefox 115.
  if (/Firefox\//.test(navigator.userAgent) && ![].toSorted) isRecent = false;
  if (!isRecent) document.getElementById("old-browser").style.display = "block";
})();
