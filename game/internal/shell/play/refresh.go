package play

// RefreshArt takes sprites and pictures from the data anew.
func (p *Screen) RefreshArt() {
	p.battle.LoadArt()
	p.hud.ForgetPictures()
}

// RefreshCommands runs the script of the player's commands anew.
func (p *Screen) RefreshCommands() { p.prompt.LoadScripts() }

// Print shows a line among the game's messages.
func (p *Screen) Print(text string) { p.hud.Print(text) }
