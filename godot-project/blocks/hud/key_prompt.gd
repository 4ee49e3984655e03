class_name KeyPrompt
extends CenterContainer
## A word, and the one or two keys to press for it.


func prompt(word: String, bindings: BlockBindings, actions: Array, is_pad: bool) -> void:
	%Word.text = word
	var caps: Array[KeyCap] = [%First, %Second]
	for index: int in caps.size():
		caps[index].visible = index < actions.size()
		if caps[index].visible:
			bindings.show_on(caps[index], actions[index], is_pad)
			Motion.breathe(caps[index], 0.86, 0.9)
	show()
