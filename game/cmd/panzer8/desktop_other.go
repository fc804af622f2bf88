//go:build !windows

package main

// findMessageBox returns nil, since only on Windows can a program be without standard error.
func findMessageBox() messageBox { return nil }
