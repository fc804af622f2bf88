package world

// LoadLevelsWith changes where further maps come from.
func (w *World) LoadLevelsWith(load LevelLoader) { w.load = load }
