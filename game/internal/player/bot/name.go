package bot

import (
	"fmt"
	"strings"
)

// Name returns the name of a match's n-th bot, counted from 0. No two are the same.
func Name(n int) string {
	names := strings.Fields("Anvil Badger Cinder Dynamo Ember Flint Granite Hornet Ironside Jackal Kestrel Lancer Mammoth Nettle Onyx Piston")
	if n < len(names) {
		return names[n]
	}
	return fmt.Sprintf("%s %d", names[n%len(names)], n/len(names)+1)
}
