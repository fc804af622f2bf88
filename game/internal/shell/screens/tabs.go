package screens

// menuTab is a page of the menu.
type menuTab struct {
	name string
	show func(*Env)
}

// online reports whether the page uses the network.
func (t menuTab) online() bool { return t.name == "Join" || t.name == "Host" }

func menuTabs() []menuTab {
	return []menuTab{
		{"Main", (*Env).ShowMain},
		{"Skirmish", (*Env).showSkirmish},
		{"Join", (*Env).showJoin},
		{"Host", (*Env).showHost},
		{"Replays", (*Env).showReplays},
		{"Options", (*Env).ShowOptionsPage},
		{"Credits", (*Env).showCredits},
		{"Help", (*Env).showHelpPage},
	}
}
