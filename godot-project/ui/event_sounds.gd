class_name EventSounds
extends Node
## A mode extends this to say which of its events makes which sound.

@export var audio: GameAudio


func _sound(event: Signal, sound: StringName) -> void:
	event.connect(func(..._arguments: Array) -> void: audio.play(sound))
