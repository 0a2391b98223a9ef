package service

import "runtime/debug"

// Version gives the module version that Go stamped on the binary: a tag, or
// the date and commit. It is "devel" when there is none, as under go run.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
