use matchthree_rules::orbs::{Battle, BattleEvent, Combo, Orb, OrbSet, Stage, Status};

/// Each enemy is an element, its health and its turns; it attacks for 30.
fn battle(waves: &[&[(&str, u32, u32)]]) -> Battle {
    let mut text = String::from("attack = 160\nrecovery = 16\npar = 2\n");
    for wave in waves {
        text += "[[wave]]\n";
        for (element, health, turns) in *wave {
            text += &format!("[[wave.enemies]]\nelement = '{element}'\nattack = 30\n");
            text += &format!("health = {health}\nturns = {turns}\n");
        }
    }
    Battle::new(Stage::from_bytes(text.as_bytes()).unwrap())
}

fn play(battle: &mut Battle, combos: &[(Orb, usize)]) -> Vec<BattleEvent> {
    let combo = |&(orb, count): &_| Combo { orb, cells: OrbSet::ALL.cells().take(count).collect() };
    battle.play(&combos.iter().map(combo).collect::<Vec<_>>())
}

fn lost_health(battle: &Battle) -> Vec<u32> {
    battle.foes().iter().map(|foe| foe.enemy.health - foe.health).collect()
}

#[test]
fn each_element_does_double_half_or_plain_damage() {
    // Against fire, wood, water, light and dark.
    let table = [
        (Orb::Fire, [160, 320, 80, 160, 160]),
        (Orb::Wood, [80, 160, 320, 160, 160]),
        (Orb::Water, [320, 80, 160, 160, 160]),
        (Orb::Light, [160, 160, 160, 160, 320]),
        (Orb::Dark, [160, 160, 160, 320, 160]),
        (Orb::Heart, [0; 5]),
    ];
    for (orb, damages) in table {
        for (element, damage) in Orb::ELEMENTS.into_iter().zip(damages) {
            let mut battle = battle(&[&[(element.name(), 999, 9)]]);
            play(&mut battle, &[(orb, 3)]);
            assert_eq!(lost_health(&battle), [damage], "{orb:?} on {element:?}");
        }
    }
}

#[test]
fn orbs_and_combos_each_add_a_quarter() {
    let mut battle = battle(&[&[("light", 9999, 9)]]);
    play(&mut battle, &[(Orb::Fire, 4), (Orb::Fire, 3), (Orb::Wood, 2), (Orb::Heart, 3)]);
    // 160 × (1.25 + 1 + 0.75) × 1.75
    assert_eq!((lost_health(&battle), battle.score()), (vec![840], 840));
}

#[test]
fn five_orbs_hit_everyone_and_fewer_hit_the_target() {
    let mut battle = battle(&[&[("fire", 9999, 9), ("wood", 9999, 9), ("dark", 300, 9)]]);
    play(&mut battle, &[(Orb::Fire, 5)]);
    assert_eq!(lost_health(&battle), [240, 480, 240]);
    play(&mut battle, &[(Orb::Fire, 4)]);
    assert_eq!(lost_health(&battle), [240, 880, 240]);
    battle.aim_at(Some(2));
    play(&mut battle, &[(Orb::Fire, 3), (Orb::Water, 3)]);
    assert_eq!((lost_health(&battle), battle.target()), (vec![640, 880, 300], None));
}

#[test]
fn enemies_attack_on_their_count_and_hearts_heal_first() {
    let mut battle = battle(&[&[("fire", 999, 2)]]);
    let turns: [&[_]; 11] = std::array::from_fn(|turn| match turn {
        0 | 7 => &[(Orb::Heart, 7)][..],
        _ => &[],
    });
    let healths = turns.map(|combos| {
        play(&mut battle, combos);
        battle.health()
    });
    assert_eq!(healths, [100, 70, 70, 40, 40, 10, 10, 12, 12, 0, 0]);
    assert_eq!((battle.status(), battle.turns(), battle.stars()), (Status::Lost, 10, 0));
}

#[test]
fn a_beaten_wave_does_not_attack_and_stars_go_by_turns() {
    for (idle_turns, stars) in [(0, 3), (1, 2), (2, 1)] {
        let mut battle = battle(&[&[("fire", 1, 1)], &[("wood", 1, 9)]]);
        assert_eq!(play(&mut battle, &[(Orb::Fire, 3)]).last(), Some(&BattleEvent::WaveEntered));
        assert_eq!((battle.wave(), battle.health(), battle.status()), (1, 100, Status::Playing));
        (0..idle_turns).for_each(|_| _ = play(&mut battle, &[]));
        play(&mut battle, &[(Orb::Fire, 3)]);
        assert_eq!((battle.status(), battle.stars()), (Status::Won, stars));
    }
}
