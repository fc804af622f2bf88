package palette

// Named holds the index of each of NetPanzer's named colours in one palette. None is [Transparent].
// A name says what was asked for: a dull palette may answer with something rather different.
type Named struct {
	Black, Gray32, Gray64, Gray96, Gray128, Gray160, Gray192, Gray224, White, DarkGray, Gray, LightGray Index
	Red, Green, Blue, Yellow, Orange, Magenta, Cyan, Brown, Tan                                         Index
	DarkRed, DarkGreen, DarkBlue, DarkYellow, DarkOrange, DarkMagenta, DarkCyan                         Index
	LightRed, LightGreen, LightBlue, LightYellow, LightOrange, LightMagenta, LightCyan                  Index
	Chartreuse, CobaltGreen, EmeraldGreen, ForestGreen, DarkOliveGreen, TerreVerte                      Index

	// The sixteen colours that players choose from, in the order of their numbers in the settings.
	UnitAqua, UnitBlue, UnitDarkBlue, UnitBlueGray, UnitRed, UnitDarkRed, UnitLightGreen, UnitGreen      Index
	UnitDarkGreen, UnitYellow, UnitLightOrange, UnitOrange, UnitBlack, UnitWhite, UnitGray, UnitDarkGray Index
}

// Named finds the named colours in p.
func (p *Palette) Named() *Named {
	rgb := func(r, g, b uint8) Index { return p.NearestOpaque(RGB{r, g, b}) }
	return &Named{
		Black:     rgb(0, 0, 0),
		Gray32:    rgb(32, 32, 32),
		Gray64:    rgb(64, 64, 64),
		Gray96:    rgb(96, 96, 96),
		Gray128:   rgb(128, 128, 128),
		Gray160:   rgb(160, 160, 160),
		Gray192:   rgb(192, 192, 192),
		Gray224:   rgb(224, 224, 224),
		White:     rgb(255, 255, 255),
		DarkGray:  rgb(64, 64, 64),
		Gray:      rgb(128, 128, 128),
		LightGray: rgb(192, 192, 192),

		Red:     rgb(255, 0, 0),
		Green:   rgb(0, 255, 0),
		Blue:    rgb(0, 0, 255),
		Yellow:  rgb(255, 255, 0),
		Orange:  rgb(255, 128, 0),
		Magenta: rgb(255, 0, 255),
		Cyan:    rgb(0, 255, 255),
		Brown:   rgb(200, 80, 80),
		Tan:     rgb(210, 180, 140),

		DarkRed:     rgb(128, 0, 0),
		DarkGreen:   rgb(0, 128, 0),
		DarkBlue:    rgb(0, 0, 128),
		DarkYellow:  rgb(255, 168, 18),
		DarkOrange:  rgb(255, 140, 0),
		DarkMagenta: rgb(148, 0, 211),
		DarkCyan:    rgb(0, 206, 209),

		LightRed:     rgb(255, 160, 122),
		LightGreen:   rgb(50, 205, 50),
		LightBlue:    rgb(135, 206, 250),
		LightYellow:  rgb(255, 255, 224),
		LightOrange:  rgb(237, 145, 33),
		LightMagenta: rgb(0, 255, 255),
		LightCyan:    rgb(224, 255, 255),

		Chartreuse:     rgb(127, 255, 0),
		CobaltGreen:    rgb(61, 145, 64),
		EmeraldGreen:   rgb(0, 201, 87),
		ForestGreen:    rgb(34, 139, 34),
		DarkOliveGreen: rgb(85, 107, 47),
		TerreVerte:     rgb(56, 94, 15),

		UnitAqua:        rgb(0, 204, 255),
		UnitBlue:        rgb(3, 3, 255),
		UnitDarkBlue:    rgb(0, 0, 128),
		UnitBlueGray:    rgb(43, 85, 131),
		UnitRed:         rgb(255, 0, 0),
		UnitDarkRed:     rgb(150, 0, 0),
		UnitLightGreen:  rgb(163, 214, 159),
		UnitGreen:       rgb(31, 166, 36),
		UnitDarkGreen:   rgb(26, 88, 36),
		UnitYellow:      rgb(255, 255, 0),
		UnitLightOrange: rgb(246, 210, 99),
		UnitOrange:      rgb(205, 144, 9),
		UnitBlack:       rgb(6, 2, 2),
		UnitWhite:       rgb(250, 253, 248),
		UnitGray:        rgb(186, 186, 186),
		UnitDarkGray:    rgb(99, 100, 102),
	}
}
