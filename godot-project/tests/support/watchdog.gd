extends Node
## Ends a run that is stuck inside one frame, where no frame limit can reach it.

const POLL_MSEC := 50

var patience_seconds := 120
var suspect := ""

var _thread := Thread.new()
var _stopping := false


func _ready() -> void:
	_thread.start(_watch)


func _exit_tree() -> void:
	_stopping = true
	_thread.wait_to_finish()


func _watch() -> void:
	var last_frame := -1
	var stuck_msec := 0
	while not _stopping:
		OS.delay_msec(POLL_MSEC)
		var frame := Engine.get_process_frames()
		stuck_msec = stuck_msec + POLL_MSEC if frame == last_frame else 0
		last_frame = frame
		if stuck_msec > patience_seconds * 1000:
			printerr("FAIL %s: stuck in one frame for %d s" % [suspect, patience_seconds])
			OS.kill(OS.get_process_id())
