# Turns --help into roff. Help is a line about the program, a line of usage, and then headings and
# indented entries. `verb` is empty for the program's own help, which begins the page.

function escaped(text) {
  gsub(/\\/, "\\\\e", text)
  gsub(/-/, "\\-", text)
  return text
}

function heading(title) {
  print (verb == "" ? ".SH" : ".SS") " \"" title "\""
}

NF == 0 { next }

++line == 1 {
  if (verb == "") {
    heading(name_title)
    print escaped(program) " \\- " escaped($0)
  } else {
    print ".SH \"" program " " verb "\"\n" escaped($0)
  }
  next
}

line == 2 {
  split($0, usage, ": ")
  heading(usage[1])
  print "\\fB" escaped(usage[2]) "\\fR"
  next
}

/^[^ ].*:$/ {
  heading(substr($0, 1, length($0) - 1))
  next
}

/^  [^ ]/ {
  sub(/^ +/, "")
  term = $0
  sub(/  .*/, "", term)
  print ".TP\n\\fB" escaped(term) "\\fR"
  $0 = substr($0, length(term) + 1)
}

NF > 0 {
  sub(/^ +/, "")
  print "\\&" escaped($0)
}
