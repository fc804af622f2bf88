// Package browser plays the game in Chromium, from outside, as a user does. It is a module of its own, so that
// the product does not depend on chromedp. Its tests skip where no chromium is on the PATH.
package browser
