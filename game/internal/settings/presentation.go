package settings

const unusedHelp = "Has no effect; NetPanzer's config files hold it"

// The values of video.scaling.
const (
	ScaleWhole = "whole"
	ScaleFit   = "fit"
	ScaleFill  = "fill"
)

// Video is the window, and the effects drawn in it.
type Video struct {
	Width, Height int
	Fullscreen    bool
	Scale         int    // 0 means automatic
	Scaling       string // one of the three Scale constants
	MaxFPS        int    // 0 means the display's rate
	Shadows       bool
	BlendSmoke    bool
	TeamTint      bool
	ScreenShake   bool
	Wrecks        bool

	hardwareSurface, doubleBuffer, useDirectX bool
}

func (v *Video) declare() []Setting {
	return []Setting{
		declare("video.width", &v.Width, 800, between(1, 16384), "Width of the window, raised to at least 800"),
		declare("video.height", &v.Height, 600, between(1, 16384), "Height of the window, raised to at least 600"),
		toggle("video.fullscreen", &v.Fullscreen, false, "Fill the screen"),
		declare("video.scale", &v.Scale, 0, between(0, 8), "Screen pixels to a game pixel; 0 picks by the size of the window"),
		declare("video.scaling", &v.Scaling, ScaleWhole, oneOf(ScaleWhole, ScaleFit, ScaleFill),
			"Scale in whole steps, by any factor, or also stretch the menus over the window"),
		declare("video.maxfps", &v.MaxFPS, 0, between(0, 1000), "Most frames a second, 10 at the least; 0 means the display's rate"),
		toggle("video.shadows", &v.Shadows, true, "Shadows of projectiles, smoke, debris and clouds"),
		toggle("video.blendsmoke", &v.BlendSmoke, true, "Translucent smoke"),
		toggle("video.teamtint", &v.TeamTint, false, "Tint tanks in their owner's colour"),
		toggle("video.screenshake", &v.ScreenShake, false, "Shake the view when a tank dies nearby"),
		toggle("video.wrecks", &v.Wrecks, true, "Dead tanks leave burning wrecks"),
		toggle("video.hardwaresurface", &v.hardwareSurface, false, unusedHelp),
		toggle("video.doublebuffer", &v.doubleBuffer, false, unusedHelp),
		toggle("video.usedirectx", &v.useDirectX, false, unusedHelp),
	}
}

// Sound is the switches and volumes, in percent.
type Sound struct {
	Enable        bool
	Music         bool
	EffectsVolume int
	MusicVolume   int

	effects bool
}

func (s *Sound) declare() []Setting {
	return []Setting{
		toggle("sound.enable", &s.Enable, true, "All audio"),
		toggle("sound.music", &s.Music, true, "Music"),
		declare("sound.effectsvol", &s.EffectsVolume, 100, between(0, 100), "Volume of effects"),
		declare("sound.musicvol", &s.MusicVolume, 100, between(0, 100), "Volume of music"),
		toggle("sound.effects", &s.effects, true, unusedHelp),
	}
}

// Color is one of NetPanzer's sixteen colour numbers.
type Color uint8

// The colour numbers.
const (
	Aqua Color = iota
	Blue
	DarkBlue
	BlueGray
	Red
	DarkRed
	LightGreen
	Green
	DarkGreen
	Yellow
	LightOrange
	Orange
	Black
	White
	Gray
	DarkGray
)

func colorNumbers() syntax[Color] {
	return numbered[Color](
		"Aqua", "Blue", "DarkBlue", "BlueGray", "Red", "DarkRed", "LightGreen", "Green",
		"DarkGreen", "Yellow", "LightOrange", "Orange", "Black", "White", "Gray", "DarkGray",
	)
}

// SelectionMode is the shape of the mark around a selected unit.
type SelectionMode uint8

// The selection modes.
const (
	SelectionRectangle SelectionMode = iota
	SelectionCorners
)

// Backdrop is what lies behind the contents of a view.
type Backdrop uint8

// The backdrops.
const (
	BackdropDark Backdrop = iota
	BackdropLight
	BackdropBlack
	BackdropNone
)

// Interface is the labels, views and scrolling of a game.
type Interface struct {
	ShowHealth, ShowFlags, ShowNames bool
	ShowRanges, ShowOutposts         bool
	AttackNotificationTime           int // seconds
	SelectionColor                   Color
	SelectionMode                    SelectionMode
	ScrollRate                       int // pixels a second
	EdgeScroll                       bool
	RankX, RankY                     int
	Backdrop                         Backdrop
	Hints                            bool
	ShowPanel, RightClickOrders      bool
	HintsSeen                        []string // names of the hints that need not be shown again

	unitInfoLayer int
}

func (i *Interface) declare() []Setting {
	return []Setting{
		toggle("interface.show_health", &i.ShowHealth, true, "Health bars on units"),
		toggle("interface.show_flags", &i.ShowFlags, true, "Flags on units"),
		toggle("interface.show_names", &i.ShowNames, true, "Owners' names on units"),
		toggle("interface.show_ranges", &i.ShowRanges, true, "Range and reload of selected units"),
		toggle("interface.show_outposts", &i.ShowOutposts, true, "Labels on outposts"),
		toggle("interface.show_panel", &i.ShowPanel, true, "The command panel"),
		toggle("interface.right_click_orders", &i.RightClickOrders, false,
			"The left button selects, the right one orders, and the middle one scrolls"),
		declare("interface.attacknotificationime", &i.AttackNotificationTime, 5, between(0, 600),
			"Seconds for which a hit unit blinks on the minimap"),
		declare("interface.vehicleselectioncolor", &i.SelectionColor, Blue, colorNumbers(), "Colour of the selection frame"),
		declare("interface.unitselectionmode", &i.SelectionMode, SelectionCorners, numbered[SelectionMode]("rectangle",
			"corners"),
			"Shape of the selection frame"),
		declare("interface.unitinfodrawlayer", &i.unitInfoLayer, 0, between(0, 255), unusedHelp),
		declare("interface.scrollrate", &i.ScrollRate, 1000, between(100, 10000), "Scrolling speed in pixels a second"),
		toggle("interface.edgescroll", &i.EdgeScroll, true, "Scroll when the pointer touches the edge, in a window too"),
		declare("interface.rankposition_x", &i.RankX, 100, between(-16384, 16384), "Left edge of the ranking; 100, 100 docks it at the top right"),
		declare("interface.rankposition_y", &i.RankY, 100, between(-16384, 16384), "Top edge of the ranking"),
		declare("interface.viewdrawbackgroundmode", &i.Backdrop, BackdropDark, numbered[Backdrop]("dark", "light", "black",
			"none"),
			"Backdrop of views"),
		toggle("interface.hints", &i.Hints, true, "Show hints to a newcomer"),
		declare("interface.hints_seen", &i.HintsSeen, nil, names("hint names"),
			"Hints already shown; empty it to see them again"),
	}
}

// DotSize is the size of a unit on the minimap.
type DotSize uint8

// The dot sizes: one pixel, and two by two.
const (
	DotSmall DotSize = iota
	DotLarge
)

// Radar is the look of the minimap.
type Radar struct {
	PlayerUnitColor, SelectedUnitColor, AlliedUnitColor       Color
	PlayerOutpostColor, AlliedOutpostColor, EnemyOutpostColor Color
	OwnerColors                                               bool
	UnitSize                                                  DotSize
}

func (r *Radar) declare() []Setting {
	colors := colorNumbers()
	return []Setting{
		toggle("radar.ownercolors", &r.OwnerColors, true,
			"You and your allies have your own colours on the minimap, except where a colour below has been changed"),
		declare("radar.playerunitcolor", &r.PlayerUnitColor, Aqua, colors, "Your units on the minimap"),
		declare("radar.selectedunitcolor", &r.SelectedUnitColor, White, colors, "Your selected units"),
		declare("radar.alliedunitcolor", &r.AlliedUnitColor, Orange, colors, "Allied units"),
		declare("radar.playeroutpostcolor", &r.PlayerOutpostColor, Blue, colors, "Your outposts"),
		declare("radar.alliedoutpostcolor", &r.AlliedOutpostColor, Orange, colors, "Allied outposts"),
		declare("radar.enemyoutpostcolor", &r.EnemyOutpostColor, Red, colors, unusedHelp),
		declare("radar.unitsize", &r.UnitSize, DotSmall, numbered[DotSize]("small", "large"), "Size of the dots on the minimap"),
	}
}
