package app.sidle.puzzles

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type

class MainActivity : TauriActivity() {
  private val content: View get() = findViewById(android.R.id.content)

  override fun onCreate(savedInstanceState: Bundle?) {
    // Recents, and a return after a kill, bring back the first intent. Its link has been played.
    val fromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (fromRecents || savedInstanceState != null) intent.action = Intent.ACTION_MAIN
    super.onCreate(savedInstanceState)
    paintBars(resources.configuration)

    // WebView before 140 gives the page no insets. Consuming them stops later ones padding twice.
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val edges = insets.getInsets(Type.systemBars() or Type.displayCutout() or Type.ime())
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  override fun onNewIntent(intent: Intent) {
    // A new link to a killed app comes before the deep-link plugin, which looks here as it loads.
    setIntent(intent)
    super.onNewIntent(intent)
  }

  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    paintBars(newConfig)
  }

  // The padding shows behind the system's bars, so it takes the page's colour.
  private fun paintBars(config: Configuration) {
    enableEdgeToEdge()
    val dark = (config.uiMode and Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES
    content.setBackgroundColor(Color.parseColor(if (dark) "#1a1740" else "#f0edfc"))
  }
}
