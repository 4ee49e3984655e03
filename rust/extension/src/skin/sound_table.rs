use godot::classes::AudioStream;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::property::SimpleVar;

type Typed = Dictionary<GString, Option<Gd<AudioStream>>>;

/// A `Dictionary[String, AudioStream]` to scripts. As in Godot's own classes, any dictionary with
/// such entries does too.
#[derive(Clone, Debug)]
pub struct SoundTable(AnyDictionary);

impl SoundTable {
    /// The same dictionary if it is typed, else a typed copy. The error names an entry.
    pub fn typed(&self) -> Result<Typed, String> {
        let entry = |(name, stream): (Variant, Variant)| {
            let text = name.try_to_relaxed().map_err(|_| format!("the key {name} is no String"))?;
            let refusal = |_| format!("the value of \"{name}\" is neither an AudioStream nor null");
            Ok((text, stream.try_to().map_err(refusal)?))
        };
        self.0.to_variant().try_to().or_else(|_| self.0.iter_shared().map(entry).collect())
    }
}

impl From<Typed> for SoundTable {
    fn from(typed: Typed) -> Self {
        Self(typed.upcast_any_dictionary())
    }
}

impl Default for SoundTable {
    fn default() -> Self {
        Typed::new().into()
    }
}

impl GodotConvert for SoundTable {
    type Via = AnyDictionary;

    fn godot_shape() -> GodotShape {
        Typed::godot_shape()
    }
}

impl FromGodot for SoundTable {
    fn try_from_godot(entries: AnyDictionary) -> Result<Self, ConvertError> {
        Ok(Self(entries))
    }
}

impl ToGodot for SoundTable {
    type Pass = ByValue;

    fn to_godot(&self) -> AnyDictionary {
        self.0.clone()
    }
}

impl SimpleVar for SoundTable {}

impl Export for SoundTable {}
