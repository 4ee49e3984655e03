@tool
extends RefCounted
## Numbers as a designer types them.


## Whether [param text] is a whole number that fits in 64 bits.
static func is_whole(text: String) -> bool:
	var most := "9223372036854775808" if text.begins_with("-") else "9223372036854775807"
	var digits := text.lstrip("+-0").lpad(most.length(), "0")
	return text.is_valid_int() and digits.length() == most.length() and digits <= most
