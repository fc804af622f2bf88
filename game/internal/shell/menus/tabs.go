package menus

// menuTab is a page of the menu.
type menuTab struct {
	name string
	show func(*Menus)
}

// online reports whether the page uses the network.
func (t menuTab) online() bool { return t.name == "Join" || t.name == "Host" }

func menuTabs() []menuTab {
	return []menuTab{
		{"Main", (*Menus).ShowMain},
		{"Campaign", (*Menus).showCampaignPage},
		{"Skirmish", (*Menus).ShowSkirmish},
		{"Load", (*Menus).showSaves},
		{"Join", (*Menus).showJoinPage},
		{"Host", (*Menus).showHostPage},
		{"Replays", (*Menus).ShowReplays},
		{"Options", (*Menus).ShowOptions},
		{"Credits", (*Menus).showCredits},
		{"Help", (*Menus).showHelp},
	}
}
