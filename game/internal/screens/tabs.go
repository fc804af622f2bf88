package screens

// menuTab is a page of the menu.
type menuTab struct {
	name string
	show func(*Env)
}

func menuTabs() []menuTab {
	return []menuTab{
		{"Main", (*Env).ShowMain},
		{"Skirmish", (*Env).showSkirmish},
		{"Options", (*Env).ShowOptionsPage},
		{"Credits", (*Env).showCredits},
		{"Help", (*Env).showHelpPage},
	}
}
