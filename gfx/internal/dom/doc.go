// Package dom is the engine's few helpers for talking to a web page. It is empty on other systems.
package dom
