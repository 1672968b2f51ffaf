<?php
// Asks PHPUnit for a report and for the selected tests, if that is what this process runs.

(function () {
    $arguments = $_SERVER['argv'] ?? [''];
    $script = array_shift($arguments);
    if (!preg_match('/^phpunit[\d.-]*(\.phar)?$/', basename($script)) || in_array('--version', $arguments)) {
        return;
    }
    $selection = dirname(__DIR__) . '/selection/phpunit';
    $filter = is_file($selection) ? file_get_contents($selection) : null;
    if ($filter === '') {
        exit(0);
    }
    // An empty file stands for the report, so a runner that dies is seen to have been cut off.
    $report = (getenv('GATEWRIGHT_REPORTS') ?: dirname(__DIR__) . '/reports/loose') . '/' . getmypid() . '.phpunit';
    touch($report);
    // A runner that a test starts is the test's own business.
    putenv('GATEWRIGHT_INSIDE=1');

    // No flag overrules these settings, and this is the tree's own copy of them.
    foreach (glob('phpunit*.xml*') as $file) {
        $text = preg_replace('/\bstopOn\w+="true"/', '', file_get_contents($file), -1, $count);
        if ($count > 0) {
            file_put_contents($file, $text);
        }
    }
    $kept = [];
    for ($place = 0; $place < count($arguments); $place++) {
        if ($arguments[$place] === '--log-junit') {
            $place++;
        } elseif (!preg_match('/^--(stop-on-|log-junit=|no-logging)/', $arguments[$place])) {
            $kept[] = $arguments[$place];
        }
    }
    $own = $filter && !preg_grep('/^--filter/', $kept) ? ['--filter', $filter] : [];
    $GLOBALS['argv'] = $_SERVER['argv'] = array_merge([$script, '--log-junit', $report], $own, $kept);
    $GLOBALS['argc'] = $_SERVER['argc'] = count($_SERVER['argv']);
})();
