//! On Linux the first launch owns a name on the session bus, and later ones call it.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use gtk::gio::{self, BusType, Cancellable, DBusCallFlags, DBusConnection, DBusNodeInfo};
use gtk::glib::variant::{ToVariant, Variant};
use tauri::plugin::{Builder, TauriPlugin};
use tauri::{AppHandle, Wry};

const PATH: &str = "/games/hotseat/Hotseat";
const INTERFACE: &str = "games.hotseat.Launch";
const DESCRIPTION: &str = r#"<node><interface name="games.hotseat.Launch">
    <method name="TakeOver"><arg type="aay"/><arg type="ay"/></method>
</interface></node>"#;

const BUS: &str = "org.freedesktop.DBus";
const DO_NOT_QUEUE: u32 = 4;
const NAME_EXISTS: u32 = 3;
const PATIENCE_MS: i32 = 15_000;

/// The command line, and the folder that it was given in.
type Launch = (Vec<OsString>, PathBuf);

pub fn plugin(name: String) -> TauriPlugin<Wry> {
    let builder = Builder::new("single-instance").setup(move |app, _| {
        // Two windows can share the saved games, so a second one is better than none.
        if let Err(error) = own_or_hand_over(app.clone(), &name) {
            log::warn!("Opening without regard to any other window: {error}");
        }
        Ok(())
    });
    builder.build()
}

fn own_or_hand_over(app: AppHandle, name: &str) -> Result<(), Box<dyn Error>> {
    let bus = gio::bus_get_sync(BusType::Session, Cancellable::NONE)?;
    let interface = DBusNodeInfo::for_xml(DESCRIPTION)?.lookup_interface(INTERFACE);
    // Before the name is taken, so that no call comes too early.
    bus.register_object(PATH, &interface.ok_or(INTERFACE)?)
        .method_call(move |_, _, _, _, _, launch, caller| {
            if let Some((args, folder)) = launch.get::<Launch>() {
                super::take_over(&app, args, folder);
            }
            caller.return_value(None);
        })
        .build()?;

    let owner =
        call(&bus, [BUS, "/org/freedesktop/DBus", BUS, "RequestName"], (name, DO_NOT_QUEUE))?;
    if owner.get() != Some((NAME_EXISTS,)) {
        // The name lasts only as long as the connection.
        std::mem::forget(bus);
        return Ok(());
    }
    let folder = env::current_dir().unwrap_or_default().join(hotseat_session::caller_folder());
    let launch: Launch = (env::args_os().collect(), folder);
    call(&bus, [name, PATH, INTERFACE, "TakeOver"], launch)?;
    // Or the desktop would show a busy pointer, waiting for a window of this process.
    gtk::gdk::notify_startup_complete();
    gtk::gdk::Display::default().inspect(|display| display.flush());
    std::process::exit(0)
}

fn call(
    bus: &DBusConnection,
    [name, path, interface, method]: [&str; 4],
    args: impl ToVariant,
) -> Result<Variant, gtk::glib::Error> {
    let (args, flags) = (args.to_variant(), DBusCallFlags::NO_AUTO_START);
    let never = Cancellable::NONE;
    bus.call_sync(Some(name), path, interface, method, Some(&args), None, flags, PATIENCE_MS, never)
}
