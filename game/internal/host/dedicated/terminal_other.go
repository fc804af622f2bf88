//go:build !unix

package dedicated

// inForeground reports whether this process may use a terminal. Only Unix has background jobs that may not.
func inForeground(int) bool { return true }
