package localdb

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

// Neo4j 5 is compiled for Java 17.
const minJava = 17

const javaAdvice = "install Java 17 or 21 (Debian and Ubuntu: apt install default-jre-headless; " +
	"macOS: brew install --cask temurin@21), set neo4j.java to its path, or set neo4j.uri to use a Neo4j of your own"

// Java is a Java runtime that can run Neo4j.
type Java struct {
	Path    string
	Version int // the major version
}

// FindJava checks the named java program or, with none named, finds one in JAVA_HOME or on PATH.
func FindJava(ctx context.Context, program string) (Java, error) {
	if program == "" {
		program = "java"
		if javaHome := os.Getenv("JAVA_HOME"); javaHome != "" {
			if java, err := checkJava(ctx, filepath.Join(javaHome, "bin", "java")); err == nil {
				return java, nil
			}
		}
	}
	java, err := checkJava(ctx, program)
	if ctx.Err() != nil {
		return Java{}, ctx.Err()
	}
	if err != nil {
		return Java{}, fmt.Errorf("no Java to run Neo4j with (%w): %s", err, javaAdvice)
	}
	return java, nil
}

// Java 8 and older call themselves 1.8 and so on.
var javaVersion = regexp.MustCompile(`version "(?:1\.)?(\d+)`)

func checkJava(ctx context.Context, program string) (Java, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return Java{}, err
	}
	if path, err = filepath.Abs(path); err != nil {
		return Java{}, err
	}
	// macOS has a java program even without Java, which fails here.
	output, err := exec.CommandContext(ctx, path, "-version").CombinedOutput()
	match := javaVersion.FindSubmatch(output)
	if err != nil || match == nil {
		return Java{}, fmt.Errorf("%s -version said %q", path, output)
	}
	version, _ := strconv.Atoi(string(match[1]))
	if version < minJava {
		return Java{}, fmt.Errorf("%s is Java %d, which is too old", path, version)
	}
	return Java{Path: path, Version: version}, nil
}
