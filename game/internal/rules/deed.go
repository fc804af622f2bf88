package rules

// Deed is something that a player did with the controls, of which a tutorial wants to hear.
type Deed uint8

// The deeds, numbered as on the wire.
const (
	DeedSelect     Deed = iota // selected units, in any way
	DeedSelectMany             // selected more than one
	DeedScroll
	DeedZoom
	DeedMinimap     // moved the view by the minimap
	DeedSetGroup    // gave units a number
	DeedRecallGroup // selected them by it
	DeedMove
	DeedAttack
	DeedAttackMove
	DeedFire // at a point
	DeedStop
	DeedOpenOutpost // opened an outpost's panel
	DeedBuild
	DeedRally
	DeedWaypoint
)

// DeedNames returns what scripts call the deeds, in their order.
func DeedNames() []string {
	return []string{
		"select", "select_many", "scroll", "zoom", "minimap", "set_group", "recall_group",
		"move", "attack", "attack_move", "fire", "stop", "open_outpost", "build", "rally", "waypoint",
	}
}

// Known reports whether d is a deed of this release.
func (d Deed) Known() bool { return d <= DeedWaypoint }

func (d Deed) String() string { return DeedNames()[d] }
