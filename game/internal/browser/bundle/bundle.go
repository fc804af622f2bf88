// Package bundle carries a data set to a browser, as a few files that any web server can hand out.
//
// A bundle is the content of some data files, one after the other, compressed as one gzip stream and named after its hash.
// So a browser may keep it for ever. The index says what lies in which.
package bundle

import "github.com/panzer8/panzer8/game/data"

// IndexName is the name of the index, which lies beside its bundles.
const IndexName = "index.json"

// Index lists the bundles of a data set, in the order in which the page should fetch them.
type Index struct {
	Base    data.Base `json:"base"`
	Bundles []Bundle  `json:"bundles"`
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
