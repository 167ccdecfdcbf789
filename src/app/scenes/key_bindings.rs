//! Which key does what, and choosing another.

use crate::app::controls::bindings::{self, CONTROLS, Command, KeyEvent};
use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::stored::Control;
use crate::view::TextId;

const TOP: f64 = 126.0;

#[derive(Default)]
pub struct KeyBindingsScene {
    /// The control that the next key will be given to.
    rebinding: Option<Control>,
}

pub enum Action {
    Rebind(Control),
    Reset,
}

/// Gives a control a key, and says so if another has lost it.
fn rebind(control: Control, code: &str, services: &mut Services) {
    let owner = bindings::control(&services.settings().keys, code).filter(|&it| it != control);
    if let Some(&(_, name, _)) = CONTROLS.iter().find(|(other, ..)| owner == Some(*other)) {
        let language = &services.style.language;
        let blanks = [bindings::name_of(code, language), language.say(name)];
        services.toasts.show(language.fill(TextId::KeyMoved, &blanks));
    }
    services.change_settings(|settings| bindings::bind(&mut settings.keys, control, code));
}

impl Menu for KeyBindingsScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        page.heading(language.say(TextId::Keys));
        page.y = TOP;
        page.first_column(556.0);
        for (&(control, name, _), key) in CONTROLS.iter().zip(&services.key_names().names) {
            if control == Control::NudgeLeft {
                page.split_panel(TOP);
            }
            let key =
                if self.rebinding == Some(control) { language.say(TextId::PressKey) } else { key };
            page.form_button(name, key, Action::Rebind(control));
        }
        page.panel(TOP);
        page.y += 16.0;
        page.row([(TextId::ResetKeys, Action::Reset)]);
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        self.rebinding = None;
        match action {
            Action::Rebind(control) => self.rebinding = Some(control),
            Action::Reset => services.change_settings(|settings| settings.keys.clear()),
        }
        Transition::Stay
    }
}

impl Scene for KeyBindingsScene {
    fn key(&mut self, key: KeyEvent, services: &mut Services) -> Option<Transition> {
        if !key.is_down {
            return None;
        }
        let control = self.rebinding.take()?;
        if key.command != Some(Command::Escape) && key.code != "Tab" {
            rebind(control, key.code, services);
        }
        Some(Transition::Stay)
    }

    fn on_enter(&mut self, _: &mut Services) {
        self.rebinding = None;
    }
}
