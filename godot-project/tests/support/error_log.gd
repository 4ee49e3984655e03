extends Logger
## Collects every error and warning of the engine, of scripts and of the extension.
## In an export it passes over the engine's own lost connections, as xtask's `godot/log.rs` does.

var _messages: PackedStringArray = []
var _mutex := Mutex.new()


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	var message := code if rationale.is_empty() else rationale
	if (
		OS.has_feature("template")
		and (message.ends_with("callable: ''.") or "callable '' in" in message)
	):
		return
	_mutex.lock()
	_messages.append(message)
	_mutex.unlock()


## The messages since the last call.
func take() -> PackedStringArray:
	_mutex.lock()
	var taken := _messages
	_messages = []
	_mutex.unlock()
	return taken
