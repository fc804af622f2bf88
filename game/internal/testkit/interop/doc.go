// Package interop holds the tests in which panzer8 plays with the real NetPanzer 0.8.7, on the loopback interface and in
// real time. They skip where the program netpanzer is not installed, and with -short.
package interop
