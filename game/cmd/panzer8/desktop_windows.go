package main

import (
	"debug/pe"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// findMessageBox returns the way to tell the user something where nothing that is printed would be seen, and otherwise nil.
func findMessageBox() messageBox {
	if _, err := os.Stderr.Stat(); err == nil || !linkedForDoubleClick() {
		return nil
	}
	return func(text string, failure bool) {
		style := uint32(windows.MB_ICONINFORMATION)
		if failure {
			style = windows.MB_ICONERROR
		}
		message := windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", ""))
		// It can only fail where there is no desktop, and then nobody is left to tell.
		_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("panzer8"), style|windows.MB_SETFOREGROUND)
	}
}

// linkedForDoubleClick tells panzer8.exe from a console program that runs as a service, where a box would wait for ever.
func linkedForDoubleClick() bool {
	path, _ := os.Executable() // cannot fail on Windows
	program, err := pe.Open(path)
	if err != nil {
		return false
	}
	defer program.Close()
	header, ok := program.OptionalHeader.(*pe.OptionalHeader64)
	return ok && header.Subsystem == pe.IMAGE_SUBSYSTEM_WINDOWS_GUI
}
