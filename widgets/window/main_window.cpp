#include "window/main_window.h"

#include <QCloseEvent>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

#include "pages/datasets/datasets_page.h"
#include "pages/engines_page.h"
#include "pages/history/history_page.h"
#include "pages/live_page.h"
#include "pages/queries/queries_page.h"
#include "pages/results/results_page.h"
#include "pages/run/run_page.h"
#include "pages/start_page.h"
#include "support/dialogs.h"
#include "support/message_line.h"
#include "support/theme.h"
#include "window/job_strip.h"
#include "window/manual_window.h"
#include "window/settings_menus.h"

namespace limno {
namespace {

std::vector<std::string> localPaths(const QMimeData* dropped) {
  std::vector<std::string> paths;
  for (const QUrl& url : dropped->urls()) {
    if (url.isLocalFile()) paths.push_back(url.toLocalFile().toStdString());
  }
  return paths;
}

}  // namespace

MainWindow::MainWindow(Workspace workspace)
    : session_(std::move(workspace)),
      sidebar_(new QListWidget),
      pages_(new QStackedWidget),
      start_(new StartPage(session_)),
      datasets_(new DatasetsPage(session_)),
      queries_(new QueriesPage(session_)),
      run_(new RunPage(session_)),
      results_(new ResultsPage(session_)) {
  applySavedTheme();
  setWindowTitle(u"Limno"_s);
  setWindowIcon(iconNamed(u"limno"_s));
  setAcceptDrops(true);
  addPages();
  QBoxLayout* main = column({makeBanner(), Grow{pages_}});
  QBoxLayout* body = row({sidebar_, Grow{main}});
  QBoxLayout* whole = column({Grow{body}, new JobStrip(session_)});
  for (QBoxLayout* layout : {main, body, whole}) layout->setSpacing(0);
  setCentralWidget(boxed(whole));
  addMenus();
  restoreLayout();
  connect(&session_, &Session::pageWanted, this, &MainWindow::showPage);
}

// The pages refer to the session, so they go first.
MainWindow::~MainWindow() {
  queries_->saveNow();
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
  delete centralWidget();
}

void MainWindow::addPages() {
  sidebar_->setObjectName("sidebar");
  sidebar_->setAccessibleName(tr("Pages"));
  sidebar_->setFixedWidth(164);
  sidebar_->setIconSize({20, 20});
  sidebar_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const std::initializer_list<std::pair<Page*, QString>> pages{{start_, u"start"_s},
                                                               {datasets_, u"datasets"_s},
                                                               {queries_, u"queries"_s},
                                                               {run_, u"run"_s},
                                                               {new LivePage(session_), u"live"_s},
                                                               {results_, u"results"_s},
                                                               {new HistoryPage(session_), u"history"_s},
                                                               {new EnginesPage(session_), u"engines"_s}};
  for (const auto& [page, icon] : pages) {
    pages_->addWidget(page);
    sidebar_->addItem(new QListWidgetItem(iconNamed(icon), page->title()));
  }
  connect(sidebar_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
  showPage(PageId::Start);
}

QWidget* MainWindow::makeBanner() {
  auto* banner = new QFrame;
  banner->setObjectName("banner");
  banner->hide();
  auto* message = new MessageLine("problem", Role::Body);
  banner->setLayout(row({Grow{message}, makeButton(tr("Dismiss"), "dismiss", [banner] { banner->hide(); })}));
  banner->layout()->setContentsMargins(18, 8, 18, 8);
  connect(&session_, &Session::problem, banner, [=](const QString& text) {
    message->setText(text);
    banner->show();
  });
  connect(&session_, &Session::runStarted, banner, &QWidget::hide);
  return banner;
}

void MainWindow::addMenus() {
  QMenu* file = menuBar()->addMenu(tr("&File"));
  file->addAction(tr("&Import files…"), Qt::CTRL | Qt::Key_I, this, [this] { datasets_->import({}); });
  file->addAction(tr("Import a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, datasets_,
                  &DatasetsPage::importFolder);
  file->addAction(tr("&Download public data…"), datasets_, &DatasetsPage::download);
  file->addAction(tr("&Generate a dataset…"), Qt::CTRL | Qt::Key_G, datasets_, &DatasetsPage::generate);
  file->addSeparator();
  file->addAction(tr("&Open a plan…"), QKeySequence::Open, run_, &RunPage::openPlan);
  file->addAction(tr("&Save the plan…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, run_, &RunPage::savePlan);
  file->addAction(tr("&Export the report…"), Qt::CTRL | Qt::Key_E, results_, &ResultsPage::exportReport);
  file->addSeparator();
  file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

  QMenu* edit = menuBar()->addMenu(tr("&Edit"));
  for (const auto& [action, keys] :
       {std::pair(queries_->undoStack().createUndoAction(this), QKeySequence::Undo),
        std::pair(queries_->undoStack().createRedoAction(this), QKeySequence::Redo)}) {
    action->setShortcuts(keys);
    edit->addAction(action);
    connect(action, &QAction::triggered, this, [this] {
      showPage(PageId::Queries);
      queries_->showKeywords();
    });
  }

  QMenu* view = menuBar()->addMenu(tr("&View"));
  for (int page = 0; page < sidebar_->count(); ++page) {
    view->addAction(sidebar_->item(page)->text(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page), this,
                    [this, page] { showPage(static_cast<PageId>(page)); });
  }
  view->addSeparator();
  addSettingsMenus(view, session_);

  QMenu* run = menuBar()->addMenu(tr("&Run"));
  run->addAction(tr("&Start the run"), Qt::CTRL | Qt::Key_R, run_, &RunPage::start);
  run->addAction(tr("Run the &demo"), Qt::CTRL | Qt::Key_D, start_, &StartPage::runDemo);
  QAction* cancel =
      run->addAction(tr("&Cancel"), Qt::CTRL | Qt::Key_Period, &session_.jobs(), &JobQueue::cancelCurrent);
  cancel->setEnabled(false);
  connect(&session_.jobs(), &JobQueue::changed, cancel,
          [this, cancel] { cancel->setEnabled(session_.jobs().isBusy()); });

  QMenu* help = menuBar()->addMenu(tr("&Help"));
  help->addAction(tr("&Manual for this page"), Qt::Key_F1, this, &MainWindow::showManual);
  addAboutAction(help, session_);
}

void MainWindow::showManual() {
  constexpr std::array kSections{"start", "datasets", "queries", "run",
                                 "live",  "results",  "history", "engines"};
  auto* manual = findChild<ManualWindow*>();
  (manual == nullptr ? new ManualWindow(this) : manual)
      ->showPage(u"docs/window.md#"_s + toQt(kSections.at(sidebar_->currentRow())));
}

void MainWindow::showPage(PageId page) {
  // Left to Qt, the focus would land on the new page's first button, ready to be pressed by mistake.
  if (sidebar_->currentRow() != static_cast<int>(page)) sidebar_->setFocus();
  sidebar_->setCurrentRow(static_cast<int>(page));
}

void MainWindow::provideDemoData() {
  session_.refresh([this] {
    if (session_.datasets().empty()) session_.generate({"papers", 16'000}, "demo");
  });
}

void MainWindow::restoreLayout() {
  const QSettings settings;
  if (!restoreGeometry(settings.value("layout/window").toByteArray())) {
    constexpr int kTitleBar = 40;
    resize(QSize(1280, 720).boundedTo(screen()->availableSize() - QSize(0, kTitleBar)));
  }
  for (auto* splitter : findChildren<QSplitter*>())
    splitter->restoreState(settings.value(u"layout/"_s + splitter->objectName()).toByteArray());
}

void MainWindow::saveLayout() const {
  QSettings settings;
  settings.setValue("layout/window", saveGeometry());
  for (const auto* splitter : centralWidget()->findChildren<QSplitter*>()) {
    if (splitter->window() == this)
      settings.setValue(u"layout/"_s + splitter->objectName(), splitter->saveState());
  }
}

void MainWindow::closeEvent(QCloseEvent* event) {
  JobQueue& jobs = session_.jobs();
  if (!jobs.isBusy()) {
    centralWidget()->setFocus();  // commits a cell that is being edited
    if (queries_->isSaved()) return saveLayout();
    event->ignore();
    return queries_->saveOrAsk([this] { close(); });
  }
  event->ignore();
  confirm(this, tr("“%1” is still under way. Stop it and quit?").arg(jobs.currentTitle()),
          tr("A run keeps all that it has measured so far."), tr("Stop and quit"), [this, &jobs] {
            const auto closeIfIdle = [this, &jobs] {
              if (!jobs.isBusy()) close();
            };
            connect(&jobs, &JobQueue::changed, this, closeIfIdle);
            jobs.cancelAll();
            closeIfIdle();
          });
}

// A batch run or another window may have added to the workspace meanwhile.
void MainWindow::changeEvent(QEvent* event) {
  QMainWindow::changeEvent(event);
  if (event->type() == QEvent::ActivationChange && isActiveWindow()) session_.refresh();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!localPaths(event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // The drop must never be a move, after which the source would delete its files.
  event->setDropAction(Qt::CopyAction);
  event->accept();
  datasets_->import(localPaths(event->mimeData()));
}

}  // namespace limno
