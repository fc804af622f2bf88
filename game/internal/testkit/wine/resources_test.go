//go:build linux

package wine

import (
	"bytes"
	"debug/pe"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheProgramsCarryTheirResources(t *testing.T) {
	folder := filepath.Join(binFolder(t), "windows")
	for name, want := range map[string]struct {
		subsystem uint16
		icon      bool
	}{
		"panzer8.exe": {pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, true},
		"panzer8.com": {pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, true},
		"p8asset.exe": {pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, false},
		"p8bench.exe": {pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, false},
	} {
		program, err := pe.Open(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, want.subsystem, program.OptionalHeader.(*pe.OptionalHeader64).Subsystem, name)
		resources, err := program.Section(".rsrc").Data()
		require.NoError(t, err)
		require.NoError(t, program.Close())

		text := bytes.ReplaceAll(resources, []byte{0}, nil) // the version is in UTF-16
		assert.True(t, bytes.Contains(text, []byte("OriginalFilename"+name)), "the version of %s", name)
		assert.True(t, bytes.Contains(text, []byte("true/pm</dpiAware>")), "the manifest of %s", name)
		assert.Equal(t, want.icon, bytes.Contains(text, []byte("\x89PNG")), "the icon of %s", name)
	}
}
