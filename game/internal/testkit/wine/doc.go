// Package wine tests the programs for Windows under Wine, beside those for Linux. make test-windows builds them and sets
// up a Wine for it; go test alone skips it.
package wine
