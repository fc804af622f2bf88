// Package promises holds only tests: that what was released keeps working, and that the layers import what they may.
package promises
