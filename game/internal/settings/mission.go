package settings

// Mission is what the Campaign page remembers.
type Mission struct {
	Difficulty string
	Map        string // of a mission that is played on any; empty means the default
}

func (m *Mission) declare() []Setting {
	return []Setting{
		declare("mission.difficulty", &m.Difficulty, "normal", oneOf("easy", "normal", "hard"), "Difficulty on the Campaign page"),
		declare("mission.map", &m.Map, "", line(255), "Map of the next game of Survival; empty means the default"),
	}
}
