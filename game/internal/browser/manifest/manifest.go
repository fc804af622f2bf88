// Package manifest says what lies in the bundles that package bundle makes, and reads files from them.
// It is apart from that package since the built-in set is read through it in a browser.
package manifest

// Index lists the bundles of a data set, in the order in which the page should fetch them.
type Index struct {
	Base    string   `json:"base"` // a data.Base
	Bundles []Bundle `json:"bundles"`
}

// Bundle describes one bundle.
type Bundle struct {
	Name string `json:"name"`
	Size int    `json:"size"` // compressed, for the progress bar
	// Later marks one that the main menu does without.
	Later bool   `json:"later,omitempty"`
	Files []File `json:"files"`
}

// File is a data file in a bundle.
type File struct {
	Path string `json:"path"`
	Size int    `json:"size"`
}
