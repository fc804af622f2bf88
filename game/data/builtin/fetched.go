//go:build js && webdata

package builtin

import (
	"io/fs"
	"sync"

	"github.com/panzer8/panzer8/game/internal/browser/bridge"
)

// open leaves the set to the game's web page, which fetches it piece by piece. In the program, all of it would come before the menu.
// All callers share the pieces, since a page that is being closed saves its game, and cannot wait for one a second time.
var open = sync.OnceValues(func() (fs.FS, error) {
	hooks, err := bridge.Hooks()
	if err != nil {
		return nil, err
	}
	_, files, err := bridge.Data(hooks.Get("builtin"))
	return files, err
})
