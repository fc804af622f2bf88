package raster

// Best returns the fastest path that this build and this processor have.
func Best() Path { return Portable }
