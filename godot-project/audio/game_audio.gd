class_name GameAudio
extends Node
## Plays the effects on the SFX bus and the music on the Music bus.

signal played(sound: StringName, pitch: float)

const FOLDERS: Array[String] = ["res://audio/sounds", "res://addons/matchthree/sounds"]
## By name, as the Web's trimmed engine has no MP3.
const FILE_TYPES := {"ogg": "AudioStreamOggVorbis", "mp3": "AudioStreamMP3"}
const MAX_VOICES := 10
## In semitones: the pentatonic scale of the music.
const SCALE: Array[int] = [0, 2, 4, 7, 9, 12, 14, 16]
const CROSSFADE_SECONDS := 0.6
const SILENT := 0.001
const LONGEST_MIX_SECONDS := 1.0

## The name of the music that is playing.
var music := &""

var _streams: Dictionary[String, AudioStream] = {}
## The one started longest ago comes first.
var _voices: Array[AudioStreamPlayer] = []
var _last_frame_of: Dictionary[StringName, int] = {}
var _crossfade: Tween

@onready var _music_in := _add_player(&"Music")
@onready var _music_out := _add_player(&"Music")


func _ready() -> void:
	for folder: String in FOLDERS:
		for file: String in ResourceLoader.list_directory(folder):
			_streams[file.get_basename()] = load(folder.path_join(file))
	for _voice: int in MAX_VOICES:
		_voices.append(_add_player(&"SFX"))


# The mixer lets go of a stopped stream only in its next round. If the game quits before that,
# Godot reports the stream as leaked.
func _exit_tree() -> void:
	for player: AudioStreamPlayer in get_children():
		player.stop()
	if not OS.has_feature("threads"):
		return
	var stopped := Time.get_ticks_usec()
	var waited := 0.0
	while AudioServer.get_time_since_last_mix() >= waited and waited < LONGEST_MIX_SECONDS:
		OS.delay_msec(2)
		waited = (Time.get_ticks_usec() - stopped) / 1e6
	AudioServer.lock()
	AudioServer.unlock()


## Plays an effect, [param step] notes up the scale. Twenty blasts in one frame sound once.
func play(sound: StringName, step := 0) -> void:
	if _last_frame_of.get(sound, -1) == Engine.get_process_frames():
		return
	_last_frame_of[sound] = Engine.get_process_frames()
	var idle := _voices.find_custom(func(each: AudioStreamPlayer) -> bool: return not each.playing)
	var voice: AudioStreamPlayer = _voices.pop_at(maxi(idle, 0))
	_voices.append(voice)
	voice.stream = _stream_of(sound)
	voice.pitch_scale = pow(2.0, SCALE[clampi(step, 0, SCALE.size() - 1)] / 12.0)
	voice.play()
	played.emit(sound, voice.pitch_scale)


## Fades over to `music_<title>.ogg`, unless it is playing already.
func play_music(title: StringName) -> void:
	if title == music:
		return
	music = title
	var spare := _music_out
	_music_out = _music_in
	_music_in = spare
	_music_in.stream = _streams["music_" + title]
	_blend(0.0)
	_music_in.play()
	if _crossfade:
		_crossfade.kill()
	_crossfade = create_tween()
	_crossfade.tween_method(_blend, 0.0, 1.0, CROSSFADE_SECONDS)
	_crossfade.tween_callback(_music_out.stop)


# Godot frees a playing stream's old volume two frames after a change, though the mixer's thread
# may still be reading it. Without the lock, very short frames can crash the game.
func _blend(toward_new: float) -> void:
	AudioServer.lock()
	_music_in.volume_linear = maxf(toward_new, SILENT)
	_music_out.volume_linear = maxf(1.0 - toward_new, SILENT)
	AudioServer.unlock()


## An element's own audio file is named by its path, and outside the project is not imported.
func _stream_of(sound: String) -> AudioStream:
	if sound not in _streams and ResourceLoader.exists(sound):
		_streams[sound] = load(sound)
	elif sound not in _streams:
		var type: String = FILE_TYPES.get(sound.get_extension().to_lower(), "AudioStreamWAV")
		_streams[sound] = ClassDB.class_call_static(type, &"load_from_file", sound)
	return _streams[sound]


func _add_player(bus: StringName) -> AudioStreamPlayer:
	var player := AudioStreamPlayer.new()
	player.bus = bus
	add_child(player)
	return player
