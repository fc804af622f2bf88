package xvfbtest

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
)

// CPUTime returns the processor time that the running program has used so far, in all its threads. It needs Linux.
func (p *Program) CPUTime() time.Duration {
	const (
		userField, systemField = 11, 12 // counted from the end of the program's name
		clockTick              = 10 * time.Millisecond
	)
	stat := p.procFile("stat")
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	return time.Duration(p.number(fields[userField])+p.number(fields[systemField])) * clockTick
}

// PeakMemory returns the most bytes that the running program has had in memory at once. It needs Linux.
func (p *Program) PeakMemory() int {
	_, line, _ := strings.Cut(p.procFile("status"), "VmHWM:")
	return p.number(strings.Fields(line)[0]) << 10
}

func (p *Program) procFile(name string) string {
	content, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.command.Process.Pid, name))
	require.NoError(p.tb, err)
	return string(content)
}

func (p *Program) number(text string) int {
	value, err := strconv.Atoi(text)
	require.NoError(p.tb, err)
	return value
}
