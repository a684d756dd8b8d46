import { render } from 'preact';
import '@/components/theme.css';
import '@/components/report/report.css';
import '@/components/report/charts.css';
import { uiLanguage } from '@/lib/locales/language';
import { reportText } from '@/lib/locales/report';
import { Page } from './page';
import { ReportState } from './state';

document.documentElement.lang = uiLanguage;
document.title = `${reportText.title} · Chatweight`;
render(<Page state={new ReportState()} />, document.body);
