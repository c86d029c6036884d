//! Gives the page the whole screen on iOS.

use std::ffi::c_void;

use objc2::msg_send;
use objc2::runtime::AnyObject;

/// `UIScrollViewContentInsetAdjustmentNever`.
const NEVER: isize = 2;

/// The page keeps clear of the safe areas itself. If UIKit does too, a blank band is left below.
///
/// # Safety
/// `webview` must be a live `WKWebView`, and this the main thread.
pub(crate) unsafe fn leave_to_page(webview: *mut c_void) {
    // SAFETY: both messages have these types in every iOS since 11, and a web view always has a
    // scroll view.
    unsafe {
        let scroll_view: *mut AnyObject = msg_send![webview.cast::<AnyObject>(), scrollView];
        let () = msg_send![scroll_view, setContentInsetAdjustmentBehavior: NEVER];
    }
}
