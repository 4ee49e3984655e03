// Moves the specials while they wait. All pieces share it, so they still batch.
shader_type canvas_item;

const float ROWS = 10.0;

// Where the gleam is along the tile's diagonal; far off for a piece that has none.
varying flat float gleam;
// The atlas has 6 columns, or 9 in a game with more colors, power-ups or single pictures.
varying flat vec2 tiles;

mat2 turn(float angle) {
	return mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle)));
}

void vertex() {
	tiles = vec2(round(ROWS * TEXTURE_PIXEL_SIZE.y / TEXTURE_PIXEL_SIZE.x), ROWS);
	// A corner's UV lies on the border between tiles, so this looks half a tile inward.
	ivec2 tile = ivec2(floor(UV * tiles - sign(VERTEX) * 0.5));
	// Neighbors are out of step.
	float time = TIME + dot(MODEL_MATRIX[3].xy, vec2(0.003, 0.001));
	float wave = sin(time * TAU);
	gleam = fract(time / 2.0) * 5.0 - 0.5;
	if (tile.y == 1) {
		VERTEX *= 1.0 + vec2(0.08, -0.04) * wave;
	} else if (tile.y == 2) {
		VERTEX *= 1.0 + vec2(-0.04, 0.08) * wave;
	} else if (tile.y == 3) {
		VERTEX *= 0.97 + 0.13 * pow(max(sin(time * TAU * 1.25), 0.0), 3.0);
	} else if (tile.y == 4) {
		float lift = abs(VERTEX.y) * 0.08 * wave;
		VERTEX = turn(0.13 * sin(time * PI)) * VERTEX - vec2(0.0, lift);
	} else if (tile == ivec2(0, 5)) {
		VERTEX = turn(0.2 * sin(time * PI)) * VERTEX * (1.03 + 0.04 * wave);
	} else {
		gleam = -9.0;
	}
}

void fragment() {
	vec2 within = fract(UV * tiles);
	COLOR.rgb += 0.45 * (1.0 - smoothstep(0.0, 0.25, abs(within.x + within.y - gleam)));
}
