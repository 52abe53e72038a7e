"""The release's number. The build reads it from here, since some hosts run the code without installing it."""

VERSION = "0.2.0"
