package app

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/panzer8/panzer8/game/internal/modding"
	"github.com/panzer8/panzer8/game/internal/rules"
	"github.com/panzer8/panzer8/game/internal/shell/play"
)

// takeSavedFiles puts the files that a modder has saved into the skirmish on screen, and says how that went.
func (n *Navigator) takeSavedFiles(now time.Time) {
	s := n.seated
	if n.watcher == nil || s == nil || !s.underWay() {
		return
	}
	screen, playing := n.env.Nodes.Current().(*play.Screen)
	if !playing {
		return
	}
	saved := n.watcher.Saved(now)
	if len(saved) == 0 {
		return
	}
	n.env.Data.Forget()
	var (
		taken   []string
		restart bool
	)
	for _, file := range saved {
		switch effect, err := s.refresh(screen, file); {
		case err != nil:
			n.env.Log.Warn("not reloaded", "error", err)
			screen.Print("Not reloaded: " + err.Error())
		case effect == needsRound:
			restart = true
		case effect == needsProgram:
			screen.Print(file + " is read when panzer8 starts")
		case effect != unread:
			taken = append(taken, path.Base(file))
		}
	}
	if len(taken) > 0 {
		screen.Print("Reloaded " + strings.Join(taken, ", "))
	}
	if restart {
		s.rematch()
	}
}

// effect is what it takes for a saved file to count.
type effect uint8

const (
	unread effect = iota // this game has no use for it
	inForce
	needsRound
	needsProgram
)

// refresh first tries a file, so that a faulty one leaves the game with what it had.
func (s *seat) refresh(screen *play.Screen, file string) (_ effect, err error) {
	set, server, name := s.navigator.env.Data, s.skirmish.Server, strings.ToLower(file)
	level := server.CurrentLevel().Name
	switch extension := path.Ext(name); {
	case extension == ".pak" || extension == ".bmp":
		if extension == ".pak" {
			_, err = set.Sprite(file)
		} else {
			_, err = set.Picture(file)
		}
		if err = unlessRemoved(err); err == nil {
			screen.RefreshArt()
		}
		return inForce, err
	case extension == ".upf":
		return inForce, server.RefreshProfiles()
	case extension == ".lua":
		if err := unlessRemoved(modding.CheckScript(set, file)); err != nil {
			return unread, err
		}
		return s.refreshScript(screen, name), nil
	case extension == ".tls" || strings.EqualFold(path.Base(name), level+extension) && slices.Contains([]string{".npm", ".opt", ".spn"}, extension):
		_, err = set.Level(level)
		return needsRound, err
	case slices.Contains([]string{".act", ".tbl", ".wav", ".cfg"}, extension):
		return needsProgram, nil
	}
	return unread, nil
}

func (s *seat) refreshScript(screen *play.Screen, name string) effect {
	server := s.skirmish.Server
	switch {
	case name == "scripts/initcolors.lua":
		return needsProgram
	case strings.HasPrefix(name, "scripts/"):
		server.RefreshCommands()
		screen.RefreshCommands()
	case strings.HasPrefix(name, "missions/") && s.skirmish.Viewer().World.Rules.Type == rules.MissionGame:
		return needsRound // its course so far followed from the old script
	case strings.EqualFold(name, "maps/"+server.CurrentLevel().Name+".lua"):
		server.RefreshMapScript()
	default:
		return unread
	}
	return inForce
}

func unlessRemoved(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
