"""The rules of Cuttle: standard library only, with no I/O and no clock."""
